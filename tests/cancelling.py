from wordshelf.engine.checkpoint import Cancelled


def cancelled():
    """The checkpoint of work that nobody waits for."""
    raise Cancelled
