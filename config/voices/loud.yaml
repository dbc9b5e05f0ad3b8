# For a small speaker or a noisy room.
gain_db: 9
