"""What every picture is drawn with. Cached images are shared, so never draw on one."""
