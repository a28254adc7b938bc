; A vent in the seabed. Seen from above, its bubbles grow as they rise, and drift apart.
version = 1

[emitter bubbles]
sprite = specks/bubble
rate = 3.5
life = 2 3.6
shape = ring 0 14
speed = 10 34
tangential = -8 8
size = 0.35 0.95
growth = 0:0.25 1:1
alpha = 0:0 0.15:0.85 0.92:0.75 1:0
colour = #d8f8ff
