; Bubbles from the seabed. Seen from above, they grow as they rise.
version = 1

[emitter bubbles]
sprite = specks/bubble
rate = 12
life = 2.5 4.5
shape = box 1920 1080
speed = 8 30
tangential = -6 6
size = 0.3 0.95
growth = 0:0.25 1:1
alpha = 0:0 0.15:0.8 0.92:0.7 1:0
colour = #d8f8ff

[emitter coral-bubbles]
sprite = specks/bubble
rate = 10
life = 2.5 4.5
shape = ring 720 1000
speed = 8 30
tangential = -6 6
size = 0.3 0.95
growth = 0:0.25 1:1
alpha = 0:0 0.15:0.8 0.92:0.7 1:0
colour = #d8f8ff

[emitter plankton]
sprite = specks/glow
blend = add
rate = 4
life = 4 7
shape = box 1920 1080
speed = 4 18
size = 0.2 0.45
alpha = 0:0 0.3:0.5 0.7:0.5 1:0
colour = #b0fff0
