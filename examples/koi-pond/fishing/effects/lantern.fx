; A lantern bursts into a firework, as wide as the 300 pixels that it reaches.
version = 1

[emitter rays]
sprite = specks/starburst
blend = add
burst = 1
life = 0.7
growth = 0:0.4 0.3:2 1:2.4
alpha = 0:1 0.5:0.9 1:0
colour = 0:#fff0c0 1:#ff5020

[emitter fire]
sprite = specks/puff
burst = 6
life = 0.35 0.6
speed = 60 420
drag = 5
size = 0.6 0.9
angle = 0 360
growth = 0:0.5 0.3:1 1:1.1
alpha = 0:1 0.6:0.9 1:0

[emitter sparks]
sprite = specks/streak
blend = add
burst = 44
life = 0.5 0.9
speed = 700 1200
drag = 4
size = 0.6 1.2
align = yes
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.3:#ffe060 1:#ff4080

[emitter paper]
sprite = specks/shard
burst = 22
life = 0.9 1.5
speed = 300 900
drag = 3.2
size = 0.6 1
angle = 0 360
spin = -400 400
alpha = 0:1 0.7:1 1:0
colour = #ff3820
