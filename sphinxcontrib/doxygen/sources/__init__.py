"""XML, HTML, tag and graph files, each as one source."""
