"""Faro night: a saloon evening of its own, at the Ante Up table or the Classic one."""
