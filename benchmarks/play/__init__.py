"""What playing costs people: taps, posts, pings and days."""
