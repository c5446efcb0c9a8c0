"""`codebreak play`. It knows the server only through `codebreak_client`."""
