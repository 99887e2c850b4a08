"""The teacher's word lists, lessons and reports. No Qt."""
