; Motes that circle the sanctuary.
version = 1

[emitter motes]
sprite = specks/glow
blend = add
rate = 12
life = 4 6
shape = ring 260 900
outward = yes
direction = 90
spread = 16
speed = 24 50
radial = -3
size = 0.2 0.55
alpha = 0:0 0.3:0.75 0.7:0.75 1:0
colour = #80ffe8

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
colour = #e0f0ff

[emitter glints]
sprite = specks/sparkle
blend = add
rate = 5
life = 0.5 1
shape = box 1920 1080
size = 0.5 1
spin = -60 60
growth = 0:0 0.4:1 1:0
colour = #c0f8ff
