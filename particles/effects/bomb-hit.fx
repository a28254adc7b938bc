; The thrown bomb goes off. It is 440 pixels across.
version = 1

[emitter smoke]
sprite = specks/cloud
delay = 0.12
burst = 7
life = 0.7 1
shape = ring 60 110
outward = yes
spread = 30
speed = 160 300
drag = 4
size = 0.8 1.05
angle = 0 360
spin = -50 50
growth = 0:0.6 1:1.15
alpha = 0:0 0.25:0.6 1:0
colour = #403058

[emitter fire]
sprite = specks/puff
burst = 20
life = 0.45 0.75
speed = 200 950
drag = 5.5
size = 0.7 1.05
angle = 0 360
spin = -90 90
growth = 0:0.5 0.3:1 1:1.1
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.35:#fff0c0 0.7:#ff8040 1:#401828

[emitter shock]
sprite = specks/ring
blend = add
burst = 1
life = 0.3
growth = 0:0.3 0.4:1.35 1:1.8
alpha = 0:1 0.6:0.8 1:0
colour = 0:#ffffff 1:#ffb050

[emitter sparks]
sprite = specks/streak
blend = add
burst = 16
life = 0.3 0.5
speed = 700 1100
drag = 4.2
size = 0.6 1
align = yes
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#ffe060 1:#ff8010

[emitter casing]
sprite = specks/shard
burst = 10
life = 0.5 0.8
speed = 500 900
drag = 3.8
size = 0.5 0.9
angle = 0 360
spin = -700 700
alpha = 0:1 0.6:0.9 1:0
colour = #504868
