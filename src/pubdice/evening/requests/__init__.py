"""What people may ask of a table. A request is a function that decides or refuses.

It changes nothing itself. Its keywords are the fields of its route's body.
"""
