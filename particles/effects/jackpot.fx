; A boss is caught.
version = 1

[emitter shock]
sprite = specks/ring
blend = add
burst = 1
life = 0.35
growth = 0:0.3 0.4:1.6 1:2.2
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#ffe060 1:#ff8010

[emitter rays]
sprite = prize/burst
blend = add
delay = 0.3
burst = 1
life = 1.9
spin = 50
growth = 0:0.5 0.15:1.5 1:1.6
alpha = 0:0 0.1:1 0.7:0.8 1:0

[emitter streaks]
sprite = specks/streak
blend = add
burst = 50
rate = 30
duration = 1.4
life = 0.5 0.9
speed = 700 1700
drag = 2
size = 0.7 1.4
align = yes
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#ffe060 1:#ff8010

[emitter coins]
sprite = prize/coin
burst = 24
rate = 40
duration = 1.3
life = 0.8 1.3
speed = 400 1400
drag = 2
size = 0.6 1
angle = 0 360
spin = -400 400
growth = 0:0.4 0.4:1.15 1:0.7
alpha = 0:1 0.8:1 1:0

[emitter rubies]
sprite = specks/shard
burst = 30
life = 1 1.8
speed = 400 1600
drag = 2.2
size = 0.5 0.9
spin = -600 600
alpha = 0:1 0.6:0.9 1:0
colour = #ff4070

[emitter emeralds]
sprite = specks/shard
delay = 0.4
burst = 30
life = 1 1.8
speed = 400 1600
drag = 2.2
size = 0.5 0.9
spin = -600 600
alpha = 0:1 0.6:0.9 1:0
colour = #40ffb0

[emitter sparkles]
sprite = specks/sparkle
blend = add
rate = 70
duration = 2
life = 0.4 0.8
shape = ring 60 560
size = 0.8 2
spin = -120 120
growth = 0:0.4 0.2:1 1:0.2
colour = 0:#ffffff 0.4:#ffe060 1:#ff8010
