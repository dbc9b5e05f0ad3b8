"""The web page and its server: play, see, train and practise in a browser."""
