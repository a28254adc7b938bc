; The drill bores through a fish.
version = 1

[emitter sparks]
sprite = specks/streak
blend = add
burst = 3
life = 0.18 0.32
speed = 400 750
tangential = 2500
drag = 4
size = 0.35 0.6
align = yes
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#ffe060 1:#ff8010

[emitter swarf]
sprite = specks/shard
burst = 2
life = 0.3 0.45
speed = 160 360
drag = 4
size = 0.35 0.6
angle = 0 360
spin = 500 900
alpha = 0:1 0.6:0.9 1:0
colour = #e0e8ff
