"""Looking after what is stored: erasing people and servers, taking and restoring backups."""
