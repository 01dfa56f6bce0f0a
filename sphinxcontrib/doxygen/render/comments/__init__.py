"""What authors wrote in comments."""
