"""Our own nodes, for each builder."""
