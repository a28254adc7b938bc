; The king crab lands, or begins a new phase: a quake that throws up sand and stones.
version = 1

[emitter quake]
sprite = specks/ring
burst = 1
life = 0.5
growth = 0:0.8 0.4:2.2 1:2.9
alpha = 0:0.9 0.5:0.6 1:0
colour = #ffe0b0

[emitter sand]
sprite = specks/cloud
burst = 22
life = 0.9 1.4
shape = ring 170 200
outward = yes
spread = 14
speed = 300 560
drag = 3.2
size = 0.75 1.1
angle = 0 360
spin = -50 50
growth = 0:0.5 0.3:1 1:1.2
alpha = 0:0.85 0.5:0.6 1:0
colour = 0:#f8e0b0 1:#a89888

[emitter stones]
sprite = specks/pebble
burst = 28
life = 0.7 1.1
shape = ring 100 180
outward = yes
spread = 30
speed = 400 1000
drag = 3
size = 0.6 1.3
angle = 0 360
spin = -500 500
growth = 0:0.7 0.35:1.3 1:0.5
alpha = 0:1 0.6:0.9 1:0
colour = 0:#f0c8a0 1:#b08868
