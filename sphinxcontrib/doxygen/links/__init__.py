"""Where links lead: homes, roles, and our part in Sphinx's domains and indexes."""
