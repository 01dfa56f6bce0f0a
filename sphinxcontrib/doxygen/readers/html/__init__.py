"""The pages that Doxygen writes, read by their structure, which is the same in every output language."""
