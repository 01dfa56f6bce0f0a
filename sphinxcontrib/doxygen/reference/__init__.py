"""The generated API reference."""
