"""The map. Content gives only spaces and trails; the landscape is worked out around them."""
