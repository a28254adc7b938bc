; The kraken rises, or begins a new phase: a wheel of ink, and the sea boils.
version = 1

[emitter ink]
sprite = specks/cloud
burst = 12
rate = 16
duration = 0.8
life = 1 1.4
shape = ring 130 190
outward = yes
direction = 50
spread = 20
speed = 220 340
tangential = 160
drag = 1.4
size = 0.8 1.2
angle = 0 360
spin = 40 120
growth = 0:0.4 0.4:1 1:1.25
alpha = 0:0 0.15:0.85 0.6:0.65 1:0
colour = 0:#8838d0 1:#280850

[emitter boil]
sprite = specks/bubble
rate = 50
duration = 1.2
life = 0.6 1
shape = ring 30 300
outward = yes
speed = 20 120
size = 0.7 1.6
growth = 0:0.2 1:1
alpha = 0:1 0.6:0.9 1:0
colour = #f0d0ff

[emitter lights]
sprite = specks/glow
blend = add
burst = 24
life = 0.9 1.5
shape = ring 120 240
outward = yes
direction = 70
spread = 20
speed = 250 450
radial = -260
drag = 0.8
size = 0.6 1.1
alpha = 0:1 0.6:0.9 1:0
colour = 0:#c0fff0 1:#e040ff
