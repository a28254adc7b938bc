; The dragon arrives, or begins a new phase: a wheel of fire, and sparks of jade.
version = 1

[emitter fire]
sprite = specks/flame
burst = 18
rate = 55
duration = 0.7
life = 0.55 0.85
shape = ring 150 190
outward = yes
direction = -75
spread = 10
speed = 620 760
radial = -1500
drag = 0.8
size = 0.9 1.5
align = yes
growth = 0:0.4 0.3:1 1:0.4
alpha = 0:1 0.7:1 1:0
colour = 0:#ffffff 0.6:#ffe0b0 1:#ff6030

[emitter embers]
sprite = specks/streak
blend = add
burst = 16
rate = 40
duration = 0.7
life = 0.4 0.7
shape = ring 120 220
outward = yes
direction = -60
spread = 16
speed = 600 900
radial = -900
drag = 1.5
size = 0.6 1
align = yes
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#ffe060 1:#ff8010

[emitter jade]
sprite = specks/sparkle
blend = add
burst = 26
life = 0.9 1.5
shape = ring 40 160
outward = yes
spread = 50
speed = 200 700
drag = 2.6
size = 1 1.8
spin = -120 120
growth = 0:0.4 0.2:1 1:0.1
colour = 0:#ffffff 0.4:#80ffc8 1:#20d090
