"""Writing the pocket's folder. This runs on a computer, and is no part of what a phone gets."""
