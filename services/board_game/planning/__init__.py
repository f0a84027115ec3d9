"""Answering out of turn for people who have planned ahead."""
