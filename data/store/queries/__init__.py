"""The SQL of each subject, as plain functions that run inside a transaction."""
