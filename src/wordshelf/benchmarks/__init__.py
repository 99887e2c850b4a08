"""Speed and memory figures. Each module with a `measure(judge)` is part of `wordshelf benchmark`."""
