; The lightning fish is caught.
version = 1

[emitter flash]
sprite = specks/glow
blend = add
burst = 1
life = 0.3
size = 11
alpha = 0:1 0.3:0.5 0.5:0.9 1:0
colour = #a0d8ff

[emitter shock]
sprite = specks/ring
blend = add
burst = 1
life = 0.35
growth = 0:0.2 0.4:1.3 1:1.8
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#90e0ff 1:#4060ff

[emitter bolts]
sprite = powers/bolt
blend = add
frame_rate = 24
burst = 5
rate = 36
duration = 0.55
life = 0.1 0.2
shape = ring 100 120
outward = yes
spread = 20
speed = 100 300
size = 0.75 1.05
align = yes
alpha = 0:1 0.7:1 1:0

[emitter sparks]
sprite = specks/sparkle
blend = add
burst = 30
life = 0.5 1
speed = 200 900
drag = 3.5
size = 0.6 1.4
spin = -200 200
growth = 0:0.4 0.2:1 1:0.2
colour = 0:#ffffff 0.4:#90e0ff 1:#4060ff
