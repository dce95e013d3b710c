"""The class server: one process, with a websocket in front of each page's `App`."""
