"""The rules of the activities in which every pupil answers every question."""
