"""What the pupils, the projector and the teacher are shown of a live lesson."""
