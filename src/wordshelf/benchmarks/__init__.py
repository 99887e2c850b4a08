"""Speed and memory. Each module with a `measure(judge)` is part of `wordshelf benchmark`."""
