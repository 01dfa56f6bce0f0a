"""What only a web site has: the sidebar, redirects and indexes."""
