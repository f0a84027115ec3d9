"""The SQLite store, shared by every kind of table: rows, locks, owed messages and due times."""
