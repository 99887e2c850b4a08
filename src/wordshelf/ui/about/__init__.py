"""The version, the licence and the credits."""
