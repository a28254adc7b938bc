; The dragon carp arrives, or begins a new phase: a wheel of petals and golden sparks.
version = 1

[emitter rings]
sprite = specks/ripple
blend = add
rate = 4
duration = 0.8
life = 1.1
growth = 0:1.2 0.4:3.2 1:4.2
alpha = 0:0.9 1:0
colour = #ffe0a0

[emitter petals]
sprite = specks/petal
burst = 30
rate = 70
duration = 0.7
life = 0.8 1.2
shape = ring 150 220
outward = yes
direction = -72
spread = 14
speed = 600 780
radial = -1200
drag = 0.8
size = 0.8 1.4
spin = -300 300
alpha = 0:1 0.7:1 1:0

[emitter sparks]
sprite = specks/streak
blend = add
burst = 20
rate = 50
duration = 0.7
life = 0.4 0.7
shape = ring 120 220
outward = yes
direction = -60
spread = 16
speed = 600 900
drag = 1.5
size = 0.7 1.2
align = yes
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#ffe060 1:#ff8010
