"""One module for each resource, holding its calls and the values that only it returns."""
