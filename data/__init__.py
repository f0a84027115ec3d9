"""What lives on disk: content files, translations, fonts and the SQLite store."""
