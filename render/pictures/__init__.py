"""Views and events, drawn. Each function blocks, and is safe in any thread or process."""
