; For a rival passed, and for the finish line.
version = 1

[emitter red]
sprite = specks/paper
burst = 9
life = 0.6 0.95
shape = line 200
direction = -90
spread = 70
speed = 240 560
drag = 4
gravity = 620
size = 0.7 1.1
angle = 0 360
spin = -540 540
alpha = 0:1 0.8:1 1:0
colour = #ff4068

[emitter gold]
sprite = specks/paper
burst = 9
life = 0.6 0.95
shape = line 200
direction = -90
spread = 70
speed = 240 560
drag = 4
gravity = 620
size = 0.7 1.1
angle = 0 360
spin = -540 540
alpha = 0:1 0.8:1 1:0
colour = #ffb818

[emitter green]
sprite = specks/paper
burst = 9
life = 0.6 0.95
shape = line 200
direction = -90
spread = 70
speed = 240 560
drag = 4
gravity = 620
size = 0.7 1.1
angle = 0 360
spin = -540 540
alpha = 0:1 0.8:1 1:0
colour = #20c878

[emitter blue]
sprite = specks/paper
burst = 9
life = 0.6 0.95
shape = line 200
direction = -90
spread = 70
speed = 240 560
drag = 4
gravity = 620
size = 0.7 1.1
angle = 0 360
spin = -540 540
alpha = 0:1 0.8:1 1:0
colour = #3088ff
