"""The call sheet, the right of reply, the legal read and the names."""
