; Spores and scraps of leaf on the current.
version = 1

[emitter spores]
sprite = specks/glow
blend = add
rate = 11
life = 4 7
shape = box 1920 1080
direction = 20
spread = 40
speed = 18 46
size = 0.2 0.45
alpha = 0:0 0.3:0.6 0.7:0.6 1:0
colour = #d0ff90

[emitter leaves]
sprite = specks/shard
rate = 1.5
life = 6 9
shape = box 1920 1080
direction = 20
spread = 40
speed = 24 50
size = 0.35 0.7
angle = 0 360
spin = -50 50
alpha = 0:0 0.2:0.7 0.8:0.7 1:0
colour = #58b060

[emitter bubbles]
sprite = specks/bubble
rate = 6
life = 2.5 4.5
shape = box 1920 1080
speed = 8 30
tangential = -6 6
size = 0.3 0.95
growth = 0:0.25 1:1
alpha = 0:0 0.15:0.8 0.92:0.7 1:0
colour = #d8ffe8
