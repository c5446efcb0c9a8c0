"""The client for `/v1/live`.

Each subscription or guess is an `Operation`. The `Multiplexer` shares one socket among them, and sends
their requests again whenever the `ReconnectingSocket` has opened a new one.
"""
