"""My Book Nook: spell words with Book cards, shelve them and decorate the shelves."""
