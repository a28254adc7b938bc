; A shot hits a weak point. It may be fired 40 times a second, so it has no flash.
version = 1

[emitter crack]
sprite = specks/starburst
burst = 1
life = 0.22
angle = 0 360
growth = 0:0.2 0.4:0.5 1:0.62
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 1:#ffe060

[emitter chips]
sprite = specks/shard
burst = 4
life = 0.35 0.5
speed = 300 520
drag = 4
size = 0.6 1
angle = 0 360
spin = -600 600
growth = 0:1 0.7:1 1:0.2
colour = 0:#ffffff 0.3:#ffd0a0 1:#ff4020
