"""Speed and memory.

`targets` makes the table of `wordshelf benchmark`, from `probes` that run in windows of their own.
Each module here with a `measure(judge)` is a further part, which runs when it is named.
"""
