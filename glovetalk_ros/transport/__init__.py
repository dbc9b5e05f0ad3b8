"""The topics, their messages as bytes, and who may discover them."""
