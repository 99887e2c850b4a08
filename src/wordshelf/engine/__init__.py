"""What all games share: the protocol, the referee, the match and its timers. No Qt, no files."""
