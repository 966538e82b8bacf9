# Inputs for the names on which the search fails, or finds a call that shows little. docs/calls.md has the keys.
# After an edit, run: torchxref check --calls --record
#
# A key lists names without `torch.`, and may use * and [12]. Values are Python, in which these make a tensor:
#   floats(2, 3)  fractions(2, 3)  above_one(2, 3)  doubles(2, 3)  complexes(2, 3)  integers(2, 3)  mask(2, 3)
#   leaf(2, 3), which requires grad     below(5, 2, 3), of indices under 5     positive_definite(3)
#   given([[1, 2], [3, 4]])             given([1, 2], "int32")

# Training
optim.*:
  code: |
    optimizer = CALL
    for _ in range(3):
        optimizer.zero_grad()
        (w * w).sum().backward()
        optimizer.step()
  call: params=[leaf(3)], lr=0.1
  vary:
    amsgrad: amsgrad=True, betas=(0.5, 0.1), lr=0.5
    nesterov: nesterov=True, momentum=0.5
    dampening: dampening=0.5, momentum=0.5
optim.LBFGS:
  code: |
    optimizer = CALL
    def closure():
        optimizer.zero_grad()
        loss = (w * w * w * w).sum()
        loss.backward()
        return loss
    optimizer.step(closure)
  vary:
    history_size: history_size=1
optim.Muon:
  call: params=[leaf(2, 3)], lr=0.1
optim.lr_scheduler.*:
  given: w=leaf(3)
  call: optimizer=optimizer
  code: |
    optimizer = torch.optim.SGD([w], lr=0.1)
    scheduler = CALL
    for _ in range(4):
        optimizer.zero_grad()
        (w * w).sum().backward()
        optimizer.step()
        scheduler.step()
optim.lr_scheduler.ReduceLROnPlateau:
  call: optimizer=optimizer, patience=1
  code: |
    optimizer = torch.optim.SGD([w], lr=0.1)
    scheduler = CALL
    for loss in [4.0, 3.5, 3.75, 3.75, 3.75, 3.75, 3.75]:
        optimizer.zero_grad()
        (w * w).sum().backward()
        optimizer.step()
        scheduler.step(loss)
  vary:
    mode: mode="max"
    threshold_mode: threshold_mode="abs", threshold=0.2
optim.lr_scheduler.LambdaLR optim.lr_scheduler.MultiplicativeLR:
  call: 'optimizer=optimizer, lr_lambda=lambda epoch: 0.5**epoch'
  vary:
    lr_lambda: 'lr_lambda=lambda epoch: 0.25**epoch'
optim.lr_scheduler.MultiStepLR:
  call: optimizer=optimizer, milestones=[1, 3]
optim.lr_scheduler.CyclicLR:
  call: optimizer=optimizer, base_lr=0.1, max_lr=0.25, step_size_up=2, cycle_momentum=False
  vary:
    mode: mode="triangular2", step_size_up=1
    gamma: gamma=0.5, mode="exp_range"
optim.lr_scheduler.OneCycleLR:
  call: optimizer=optimizer, max_lr=0.25, total_steps=6, cycle_momentum=False
  vary:
    anneal_strategy: anneal_strategy="linear"
optim.lr_scheduler.ChainedScheduler:
  call: schedulers=[torch.optim.lr_scheduler.StepLR(optimizer, 2), torch.optim.lr_scheduler.ExponentialLR(optimizer, 0.5)]
optim.lr_scheduler.SequentialLR:
  call: optimizer=optimizer, schedulers=[torch.optim.lr_scheduler.StepLR(optimizer, 1), torch.optim.lr_scheduler.ExponentialLR(optimizer, 0.5)], milestones=[2]
  vary:
    milestones: milestones=[1]
optim.Optimizer optim.Optimizer.* optim.swap_in_* optim.lr_scheduler.LRScheduler optim.SparseAdam:
  skip: It takes more than one call to show.

# Convolutions. A channel count that is not 1 lets `groups` matter.
conv1d nn.functional.conv1d:
  call: input=floats(1, 2, 4), weight=floats(2, 2, 2)
  vary: {groups: 'groups=2, weight=floats(2, 1, 2)'}
conv2d nn.functional.conv2d:
  call: input=floats(1, 2, 3, 3), weight=floats(2, 2, 2, 2)
  vary: {groups: 'groups=2, weight=floats(2, 1, 2, 2)'}
conv3d nn.functional.conv3d:
  call: input=floats(1, 2, 1, 1, 3), weight=floats(2, 2, 1, 1, 2)
  vary: {groups: 'groups=2, weight=floats(2, 1, 1, 1, 2)', padding: 'padding=1'}
conv_transpose1d nn.functional.conv_transpose1d:
  call: input=floats(1, 2, 3), weight=floats(2, 1, 2)
conv_transpose2d nn.functional.conv_transpose2d:
  call: input=floats(1, 2, 2, 2), weight=floats(2, 1, 2, 2)
conv_transpose3d nn.functional.conv_transpose3d:
  call: input=floats(1, 2, 2, 2, 2), weight=floats(2, 1, 2, 2, 2)
'*conv_tbc':
  call: input=floats(3, 1, 2), weight=floats(2, 2, 2), bias=floats(2)
nn.*Conv*1d:
  call: in_channels=2, out_channels=4, kernel_size=2, input=floats(1, 2, 4)
  vary: {in_channels: 'in_channels=1, input=floats(1, 1, 4)', output_size: 'stride=2, output_size=[9]'}
nn.*Conv*2d:
  call: in_channels=2, out_channels=4, kernel_size=2, input=floats(1, 2, 3, 3)
  vary: {in_channels: 'in_channels=1, input=floats(1, 1, 3, 3)', output_size: 'stride=2, output_size=[7, 7]'}
nn.*Conv*3d:
  call: in_channels=2, out_channels=4, kernel_size=2, input=floats(1, 2, 2, 2, 3)
  vary: {in_channels: 'in_channels=1, input=floats(1, 1, 2, 2, 3)', output_size: 'stride=2, output_size=[5, 5, 7]'}

# Pooling and padding
'*[pP]ool1d *pool1d_with_indices nn.*Pad1d':
  call: input=floats(1, 1, 5)
'*[pP]ool2d *pool2d_with_indices nn.*Pad2d':
  call: input=floats(1, 1, 3, 5)
'*[pP]ool3d *pool3d_with_indices nn.*Pad3d':
  call: input=floats(1, 1, 2, 2, 3)
'*lp_pool1d nn.LPPool1d':
  call: input=fractions(1, 1, 5), norm_type=2, kernel_size=2
'*lp_pool2d nn.LPPool2d':
  call: input=fractions(1, 1, 3, 5), norm_type=2, kernel_size=2
'*lp_pool3d nn.LPPool3d':
  call: input=fractions(1, 1, 2, 2, 3), norm_type=2, kernel_size=2
'*fractional_max_pool2d* nn.FractionalMaxPool2d':
  call: input=floats(1, 1, 4, 4), kernel_size=2, output_size=2
  vary: {output_ratio: 'output_size=None, output_ratio=0.5'}
'*fractional_max_pool3d* nn.FractionalMaxPool3d':
  call: input=floats(1, 1, 3, 3, 3), kernel_size=1, output_size=2
  vary: {output_ratio: 'output_size=None, output_ratio=0.5', kernel_size: 'kernel_size=2, output_size=1'}
'*max_unpool1d nn.MaxUnpool1d':
  call: input=floats(1, 1, 2), indices=given([[[0, 3]]]), kernel_size=2
  vary: {indices: 'indices=given([[[1, 2]]])', output_size: 'output_size=[5]', padding: 'kernel_size=4, padding=1'}
'*max_unpool2d nn.MaxUnpool2d':
  call: input=floats(1, 1, 1, 2), indices=given([[[[0, 3]]]]), kernel_size=2
  vary: {indices: 'indices=given([[[[1, 2]]]])', output_size: 'output_size=[3, 5]', padding: 'kernel_size=4, padding=1'}
'*max_unpool3d nn.MaxUnpool3d':
  call: input=floats(1, 1, 1, 1, 2), indices=given([[[[[0, 3]]]]]), kernel_size=2
  vary: {indices: 'indices=given([[[[[1, 2]]]]])', output_size: 'output_size=[2, 2, 5]', padding: 'kernel_size=3, padding=1'}
nn.functional.pad:
  vary: {mode: 'mode="reflect", input=floats(1, 1, 4)'}
nn.functional.fold nn.Fold:
  call: input=floats(1, 4, 4), output_size=[3, 3], kernel_size=2
  vary:
    output_size: output_size=[2, 5]
    kernel_size: kernel_size=[1, 2], output_size=[2, 3]
    dilation: dilation=2, output_size=[4, 4]
    padding: padding=1, output_size=[1, 1]
    stride: stride=2, output_size=[4, 4]
nn.functional.unfold nn.Unfold:
  call: input=floats(1, 1, 3, 3), kernel_size=2
'*pixel_shuffle nn.PixelShuffle':
  call: input=floats(1, 4, 1, 2), upscale_factor=2
'*pixel_unshuffle nn.PixelUnshuffle':
  call: input=floats(1, 1, 2, 4), downscale_factor=2
'*channel_shuffle nn.ChannelShuffle':
  call: input=floats(1, 6, 1), groups=2
nn.functional.interpolate nn.functional.upsample nn.Upsample:
  call: input=floats(1, 1, 2, 3), scale_factor=2.0
  vary:
    size: scale_factor=None, size=[3, 4]
    mode: mode="bilinear"
    align_corners: mode="bilinear", align_corners=True
    recompute_scale_factor: mode="bilinear", scale_factor=1.7, recompute_scale_factor=True
    antialias: mode="bilinear", scale_factor=0.5, antialias=True
nn.functional.upsample_* nn.Upsampling*:
  call: input=floats(1, 1, 2, 3), scale_factor=2.0
  vary: {size: 'scale_factor=None, size=[3, 4]'}
nn.functional.grid_sample:
  call: input=floats(1, 1, 3, 3), grid=floats(1, 2, 2, 2)
  vary: {mode: 'mode="nearest", grid=fractions(1, 2, 2, 2)'}
nn.functional.affine_grid:
  call: theta=floats(1, 2, 3), size=[1, 1, 2, 2]
  vary: {size: 'size=[1, 1, 2, 3]'}

# Normalising
nn.*Norm1d nn.SyncBatchNorm:
  call: num_features=2, input=floats(2, 2, 3)
nn.*Norm2d:
  call: num_features=2, input=floats(1, 2, 2, 3)
nn.*Norm3d:
  call: num_features=2, input=floats(1, 2, 1, 2, 3)
nn.InstanceNorm?d:
  vary: {momentum: 'momentum=0.5, track_running_stats=True', num_features: 'num_features=2'}
nn.BatchNorm1d nn.InstanceNorm1d:
  vary: {num_features: 'num_features=3, input=floats(2, 3, 2)'}
nn.BatchNorm2d nn.InstanceNorm2d:
  vary: {num_features: 'num_features=3, input=floats(1, 3, 2, 2)'}
nn.BatchNorm3d nn.InstanceNorm3d:
  vary: {num_features: 'num_features=3, input=floats(1, 3, 1, 2, 2)'}
nn.GroupNorm:
  call: num_groups=2, num_channels=4, input=floats(1, 4, 3)
  vary: {num_channels: 'num_channels=2, input=floats(1, 2, 3)'}
nn.functional.group_norm:
  call: input=floats(1, 2, 3), num_groups=2
nn.functional.layer_norm nn.functional.rms_norm:
  call: input=floats(2, 3), normalized_shape=[3]
nn.functional.batch_norm:
  call: input=floats(2, 3), running_mean=floats(3), running_var=fractions(3)
nn.functional.instance_norm:
  call: input=floats(1, 2, 3)
  vary:
    running_mean: running_mean=floats(2), running_var=fractions(2)
    running_var: running_mean=floats(2), running_var=fractions(2)
    use_input_stats: running_mean=floats(2), running_var=fractions(2), use_input_stats=False
    momentum: running_mean=floats(2), running_var=fractions(2), momentum=0.5

# Dropout needs enough channels for some to go and some to stay.
'*[dD]ropout1d':
  call: input=floats(1, 6, 2)
'*[dD]ropout2d *feature_alpha_dropout nn.FeatureAlphaDropout':
  call: input=floats(1, 6, 1, 2)
'*[dD]ropout3d':
  call: input=floats(1, 6, 1, 1, 2)

# Embeddings, sequences and attention. Some options change only the gradient.
nn.functional.embedding:
  call: input=given([2, 0, 2]), weight=floats(3, 2)
  vary:
    padding_idx: weight=leaf(3, 2), padding_idx=2
    scale_grad_by_freq: weight=leaf(3, 2), scale_grad_by_freq=True
    sparse: weight=leaf(3, 2), sparse=True
nn.Embedding:
  call: num_embeddings=3, embedding_dim=2, input=given([2, 0, 2])
  vary: {scale_grad_by_freq: scale_grad_by_freq=True, sparse: sparse=True}
nn.functional.embedding_bag:
  call: input=given([[2, 0], [2, 1]]), weight=floats(3, 2)
  vary: {scale_grad_by_freq: 'weight=leaf(3, 2), scale_grad_by_freq=True', sparse: 'weight=leaf(3, 2), sparse=True'}
nn.EmbeddingBag:
  call: num_embeddings=3, embedding_dim=2, input=given([[2, 0], [2, 1]])
  vary: {scale_grad_by_freq: scale_grad_by_freq=True, sparse: sparse=True}
nn.functional.embedding_bag nn.EmbeddingBag:
  vary:
    offsets: input=given([2, 0, 1]), offsets=given([0, 2])
    include_last_offset: input=given([2, 0, 1]), offsets=given([0, 2, 3]), include_last_offset=True
    per_sample_weights: mode="sum", per_sample_weights=floats(2, 2)
nn.functional.one_hot:
  call: input=given([2, 0, 1])
nn.RNN nn.GRU nn.LSTM:
  call: input_size=3, hidden_size=2, input=floats(2, 2, 3)
  vary: {hx: 'hx=floats(1, 2, 2)', input_size: 'input_size=2, input=floats(2, 2, 2)', dropout: 'num_layers=2, dropout=0.5'}
nn.LSTM:
  vary: {hx: 'hx=(floats(1, 2, 2), floats(1, 2, 2))'}
nn.RNNCell nn.GRUCell nn.LSTMCell:
  call: input_size=3, hidden_size=2, input=floats(2, 3)
  vary: {hx: 'hx=floats(2, 2)'}
nn.LSTMCell:
  vary: {hx: 'hx=(floats(2, 2), floats(2, 2))'}
nn.Bilinear:
  call: in1_features=3, in2_features=2, out_features=4, input1=floats(2, 3), input2=floats(2, 2)
  vary: {in1_features: 'in1_features=2, input1=floats(2, 2)', in2_features: 'in2_features=3, input2=floats(2, 3)'}
nn.functional.bilinear:
  call: input1=floats(2, 3), input2=floats(2, 2), weight=floats(2, 3, 2)
nn.functional.scaled_dot_product_attention:
  call: query=floats(1, 2, 3), key=floats(1, 2, 3), value=floats(1, 2, 3)
  vary: {enable_gqa: 'query=floats(1, 4, 1, 2), key=floats(1, 2, 2, 2), value=floats(1, 2, 2, 2), enable_gqa=True'}
nn.MultiheadAttention:
  call: embed_dim=4, num_heads=2, query=floats(2, 1, 4), key=floats(2, 1, 4), value=floats(2, 1, 4)
  vary:
    embed_dim: embed_dim=2, query=floats(2, 1, 2), key=floats(2, 1, 2), value=floats(2, 1, 2)
    kdim: kdim=3, key=floats(2, 1, 3)
    vdim: vdim=3, value=floats(2, 1, 3)
    key_padding_mask: key_padding_mask=given([[False, True]])
    attn_mask: attn_mask=floats(2, 2)
nn.functional.multi_head_attention_forward:
  call: >-
    query=floats(2, 1, 2), key=floats(2, 1, 2), value=floats(2, 1, 2), embed_dim_to_check=2, num_heads=1,
    in_proj_weight=fractions(6, 2), in_proj_bias=floats(6), bias_k=None, bias_v=None, add_zero_attn=False,
    dropout_p=0.0, out_proj_weight=floats(2, 2), out_proj_bias=floats(2)
  vary:
    bias_k: bias_k=floats(1, 1, 2), bias_v=floats(1, 1, 2)
    bias_v: bias_k=floats(1, 1, 2), bias_v=floats(1, 1, 2)
    key_padding_mask: key_padding_mask=given([[False, True]])
    attn_mask: attn_mask=floats(2, 2)
    static_k: static_k=floats(1, 2, 2)
    static_v: static_v=floats(1, 2, 2)
nn.Transformer*:
  call: d_model=4, nhead=2, dim_feedforward=4, dropout=0.0, src=floats(2, 1, 4), tgt=floats(2, 1, 4), memory=floats(2, 1, 4)
  vary:
    dropout: dropout=0.0
    src_mask: src_mask=floats(2, 2)
    tgt_mask: tgt_mask=floats(2, 2)
    mask: mask=floats(2, 2)
    memory_mask: memory_mask=floats(2, 2)
    src_key_padding_mask: src_key_padding_mask=given([[False, True]])
    tgt_key_padding_mask: tgt_key_padding_mask=given([[False, True]])
    memory_key_padding_mask: memory_key_padding_mask=given([[False, True]])
nn.Transformer:
  call: >-
    d_model=4, nhead=2, num_encoder_layers=1, num_decoder_layers=1, dim_feedforward=4, dropout=0.0,
    src=floats(2, 1, 4), tgt=floats(2, 1, 4)
nn.TransformerEncoderLayer:
  vary: {d_model: 'd_model=2, src=floats(2, 1, 2)'}
nn.TransformerDecoderLayer:
  vary: {d_model: 'd_model=2, tgt=floats(2, 1, 2), memory=floats(2, 1, 2)'}
nn.TransformerEncoder:
  call: encoder_layer=nn.TransformerEncoderLayer(4, 2, 4, 0.0), num_layers=2, src=floats(2, 1, 4)
  vary: {encoder_layer: 'encoder_layer=nn.TransformerEncoderLayer(4, 1, 4, 0.0)', norm: norm=nn.LayerNorm(4)}
nn.TransformerDecoder:
  call: decoder_layer=nn.TransformerDecoderLayer(4, 2, 4, 0.0), num_layers=2, tgt=floats(2, 1, 4), memory=floats(2, 1, 4)
  vary: {decoder_layer: 'decoder_layer=nn.TransformerDecoderLayer(4, 1, 4, 0.0)', norm: norm=nn.LayerNorm(4)}
nn.utils.rnn.pad_sequence nn.utils.rnn.pack_sequence:
  call: sequences=[floats(3), floats(2)]
nn.utils.rnn.pack_sequence nn.utils.rnn.pack_padded_sequence:
  code: |
    packed = CALL
    out = packed.data
  vary: {enforce_sorted: 'sequences=[floats(2), floats(3)], enforce_sorted=False'}
nn.utils.rnn.pack_padded_sequence:
  call: input=floats(2, 2), lengths=given([2, 1])
  vary: {enforce_sorted: 'lengths=given([1, 2]), enforce_sorted=False', lengths: 'lengths=given([2, 2])'}
nn.utils.rnn.pad_packed_sequence:
  call: sequence=nn.utils.rnn.pack_sequence([floats(3), floats(2)])

# Losses
'*nll_loss nn.NLLLoss *cross_entropy nn.CrossEntropyLoss *multi_margin_loss nn.MultiMarginLoss':
  call: input=floats(2, 3), target=given([2, 0])
  vary: {target: 'target=given([1, 1])', ignore_index: ignore_index=0}
'*binary_cross_entropy nn.BCELoss *kl_div nn.KLDivLoss':
  call: input=fractions(2, 3), target=fractions(2, 3)
  vary: {target: 'target=fractions(2, 3, seed=1)'}
'*binary_cross_entropy_with_logits nn.BCEWithLogitsLoss *poisson_nll_loss nn.PoissonNLLLoss':
  call: input=floats(2, 3), target=fractions(2, 3)
  vary: {target: 'target=fractions(2, 3, seed=1)'}
'*poisson_nll_loss nn.PoissonNLLLoss':
  vary: {full: 'full=True, target=above_one(2, 3)', log_input: 'log_input=False, input=fractions(2, 3)', eps: 'log_input=False, input=fractions(2, 3), eps=0.5'}
'*gaussian_nll_loss nn.GaussianNLLLoss':
  call: input=floats(2, 3), target=floats(2, 3), var=fractions(2, 3)
  vary: {target: 'target=floats(2, 3, seed=1)'}
'*cosine_embedding_loss nn.CosineEmbeddingLoss':
  call: input1=fractions(2, 3), input2=fractions(2, 3), target=given([1.0, -1.0])
  vary: {target: 'target=given([1.0, 1.0])'}
'*margin_ranking_loss nn.MarginRankingLoss *hinge_embedding_loss nn.HingeEmbeddingLoss':
  call: input=floats(3), input1=floats(3), input2=floats(3), target=given([1.0, -1.0, -1.0])
  vary: {target: 'target=given([-1.0, 1.0, 1.0])'}
'*multilabel_margin_loss nn.MultiLabelMarginLoss':
  call: input=floats(2, 3), target=given([[2, 0, -1], [1, -1, 0]])
'*ctc_loss nn.CTCLoss':
  call: log_probs=floats(3, 1, 3).log_softmax(2), targets=given([[1, 1]]), input_lengths=given([3]), target_lengths=given([2])
  vary:
    targets: targets=given([[1, 2]])
    input_lengths: targets=given([[1, 2]]), input_lengths=given([2])
    target_lengths: target_lengths=given([1])
    blank: blank=2
    zero_infinity: input_lengths=given([2]), zero_infinity=True
nn.AdaptiveLogSoftmaxWithLoss:
  call: in_features=4, n_classes=4, cutoffs=[2], input_=floats(2, 4), target_=given([3, 0])
  code: |
    layer = CALL
    out = layer(FORWARD).loss
nn.functional.linear_cross_entropy:
  call: input=floats(2, 2), linear_weight=floats(3, 2), target=given([2, 0])

# Modules, as a whole
nn.Module.*:
  call: self=layer
  code: |
    layer = nn.Linear(3, 2)
    CALL
nn.Module.train:
  code: |
    layer = nn.Linear(3, 2).eval()
    CALL
nn.Module.to:
  code: |
    layer = nn.Linear(3, 2)
    layer.to(torch.float64)
nn.Module.requires_grad_:
  call: self=layer, requires_grad=False
nn.Module.parameters:
  code: |
    layer = nn.Linear(3, 2)
    out = list(CALL)
nn.Module.apply nn.Module.cuda nn.Module.named_* nn.Module.*state_dict nn.Module.register_* nn.Module:
  skip: It takes a module of the reader's own to show.
nn.Sequential:
  given: x=floats(2, 3)
  code: |
    layer = nn.Sequential(nn.Linear(3, 2), nn.ReLU())
    out = layer(x)
nn.Module[DL]* nn.Parameter* nn.RNNBase nn.*DataParallel nn.Buffer nn.Uninit* nn.factory_kwargs:
  skip: It takes a module of the reader's own to show.
nn.Flatten:
  call: input=floats(2, 2, 3)
nn.Unflatten:
  call: dim=1, unflattened_size=[2, 2], input=floats(2, 4)
  vary: {dim: 'dim=0, input=floats(4, 4)', unflattened_size: 'unflattened_size=[1, 4]'}
nn.Softmax nn.LogSoftmax nn.Softmin nn.functional.softmax nn.functional.log_softmax nn.functional.softmin:
  call: dim=1
  vary: {dim: dim=0}
nn.utils.clip_grad_*:
  given: w=leaf(3)
  call: parameters=[w], max_norm=1.0, clip_value=1.0
  code: |
    (w * w).sum().backward()
    out = CALL
  vary: {parameters: 'parameters=[]'}
nn.utils.parameters_to_vector:
  call: parameters=[floats(2), floats(2, 2)]
nn.init.calculate_gain:
  call: nonlinearity="leaky_relu"
nn.init.dirac*:
  call: tensor=floats(2, 2, 3)
nn.init.sparse*:
  call: tensor=floats(4, 2), sparsity=0.5

# Autograd and settings
no_grad inference_mode autograd.no_grad autograd.inference_mode:
  given: w=leaf(3)
  code: |
    with CALL:
        doubled = w * 2
    out = doubled.requires_grad
set_grad_enabled autograd.set_grad_enabled:
  given: w=leaf(3)
  call: mode=False
  code: |
    CALL
    out = w * 2
enable_grad autograd.enable_grad:
  given: w=leaf(3)
  code: |
    with torch.no_grad():
        with torch.enable_grad():
            out = w * 2
Tensor.backward:
  given: w=leaf(3)
  call: self=loss
  code: |
    loss = (w * w).sum()
    CALL
  vary: {gradient: gradient=given(2.0), create_graph: create_graph=True, inputs: 'inputs=[w]'}
autograd.backward autograd.grad:
  given: w=leaf(3)
  call: tensors=[loss], outputs=[loss], inputs=[w]
  code: |
    loss = (w * w).sum()
    out = CALL
  vary:
    tensors: tensors=[loss * 2]
    outputs: outputs=[loss * 2]
    grad_tensors: grad_tensors=[given(2.0)]
    grad_outputs: grad_outputs=[given(2.0)]
Tensor.grad:
  call: self=leaf(3)
  code: |
    (x * x).sum().backward()
    out = CALL
Tensor.retain_grad:
  given: w=leaf(3)
  call: self=y
  code: |
    y = w * 2
    CALL
    (y * y).sum().backward()
    out = y.grad
Tensor.detach detach Tensor.requires_grad Tensor.is_leaf:
  call: self=leaf(3), input=leaf(3)
Tensor.detach_:
  given: w=leaf(3)
  code: |
    y = w * 2
    out = y.detach_()
manual_seed:
  call: seed=42
  code: |
    CALL
    out = torch.rand(2)
set_default_dtype:
  call: d=torch.float64
  code: |
    CALL
    out = torch.ones(2)
set_num_threads:
  call: num=2
  code: |
    CALL
    out = torch.get_num_threads()
use_deterministic_algorithms:
  call: mode=True
  code: |
    CALL
    out = (torch.are_deterministic_algorithms_enabled(), torch.is_deterministic_algorithms_warn_only_enabled())
set_float32_matmul_precision:
  call: precision="high"
  code: |
    CALL
    out = torch.get_float32_matmul_precision()
  vary: {precision: precision="medium"}
autocast:
  given: a=floats(2, 3), b=floats(3, 2)
  call: device_type="cpu"
  code: |
    with CALL:
        out = a @ b
  vary: {dtype: dtype=torch.float16}

# Operators
Tensor.__*__: {given: 'x=floats(2, 3), y=above_one(2, 3)'}
Tensor.__add__: {code: out = x + y}
Tensor.__sub__: {code: out = x - y}
Tensor.__mul__: {code: out = x * y}
Tensor.__truediv__: {code: out = x / y}
Tensor.__floordiv__: {code: out = x // y}
Tensor.__mod__: {code: out = x % y}
Tensor.__iadd__: {code: x += y}
Tensor.__pow__: {given: 'x=floats(2, 3)', code: out = x**2}
Tensor.__matmul__: {given: 'x=floats(2, 3), y=floats(3, 2)', code: out = x @ y}
Tensor.__and__: {given: 'x=mask(4), y=mask(4)', code: out = x & y}
Tensor.__or__: {given: 'x=mask(4), y=mask(4)', code: out = x | y}
Tensor.__invert__: {given: x=mask(4), code: out = ~x}
Tensor.__getitem__: {given: 'x=floats(2, 3)', code: 'out = x[0, 1:]'}
Tensor.__setitem__: {given: 'x=floats(2, 3)', code: 'x[0, 1:] = 0'}

# Tensors
tensor as_tensor asarray Tensor.new_tensor:
  call: data=[1.5, 2.0], obj=[1.5, 2.0]
  vary: {data: 'data=[[1, 2], [3, 4]]', obj: 'obj=[[1, 2], [3, 4]]'}
Tensor.to:
  call: dtype=torch.float64
  vary: {copy: 'dtype=torch.float32, copy=True', other: 'other=doubles(2)', memory_format: 'self=floats(1, 2, 2, 2), memory_format=torch.channels_last'}
Tensor.type: {call: dtype=torch.float64}
Tensor.type_as: {call: 'other=doubles(2)', vary: {other: other=integers(2)}}
Tensor.view: {call: 'size=[3, 2]'}
'*.view_as *.reshape_as Tensor.resize_as_': {call: 'other=floats(3, 2), the_template=floats(3, 2)'}
Tensor.expand* Tensor.broadcast_to broadcast_to expand_copy:
  call: self=floats(3), input=floats(3), size=[2, 3], other=floats(2, 3)
  vary: {size: 'size=[4, 3]', other: 'other=floats(1, 3)'}
Tensor.sum_to_size: {call: 'size=[1, 3]', vary: {size: 'size=[2, 1]'}}
'*.squeeze squeeze Tensor.squeeze_ squeeze_copy': {call: 'self=floats(1, 3, 1), input=floats(1, 3, 1)'}
'*permute permute_copy': {call: 'dims=[1, 0]'}
'*unflatten':
  call: self=floats(2, 4), input=floats(2, 4), dim=1, sizes=[2, 2]
  vary: {sizes: 'sizes=[1, 4]', dim: 'dim=0, sizes=[1, -1]'}
Tensor.set_: {call: source=floats(3)}
Tensor.item: {call: self=floats(1)}
'*clamp *clamp_ *clip *clip_':
  call: min=-1, max=1
'*nan_to_num *nan_to_num_':
  call: self=given([0.0, 1.0, -1.0]).div(0), input=given([0.0, 1.0, -1.0]).div(0)
'*isnan *isinf *isfinite *isposinf *isneginf':
  call: self=given([0.0, 1.0, -1.0]).div(0), input=given([0.0, 1.0, -1.0]).div(0)
'*isclose *allclose':
  call: self=given([1.0, 2.0]), input=given([1.0, 2.0]), other=given([1.0, 2.25])
  vary: {other: 'other=given([1.0, 2.0])', equal_nan: 'self=given([0.0]).div(0), input=given([0.0]).div(0), other=given([0.0]).div(0), equal_nan=True'}
any all Tensor.any Tensor.all:
  call: self=mask(2, 3), input=mask(2, 3)
'nonzero count_nonzero Tensor.nonzero Tensor.count_nonzero *argwhere *logical_* *nonzero_static':
  call: self=below(3, 2, 3), input=below(3, 2, 3), other=mask(2, 3)
'*.eq *.eq_ eq ne *.ne *.ne_ *not_equal* equal *.equal':
  call: self=given([1, 2, 3]), input=given([1, 2, 3]), other=given([1, 0, 3])
  vary: {other: 'other=given([1, 2, 3])'}
'*unique *unique_consecutive *.mode mode':
  call: self=given([[2, 2, 1], [3, 1, 1]]), input=given([[2, 2, 1], [3, 1, 1]])
'*bincount': {call: 'self=given([2, 0, 2]), input=given([2, 0, 2])', vary: {minlength: minlength=5}}
'*topk': {vary: {sorted: 'self=floats(12), input=floats(12), k=6, sorted=False'}}
searchsorted:
  call: sorted_sequence=given([1, 3, 5]), input=given([3, 6])
  vary: {sorter: 'sorted_sequence=given([5, 1, 3]), sorter=given([1, 2, 0])', sorted_sequence: 'sorted_sequence=given([0, 1, 2])'}
bucketize: {call: 'input=given([3, 6]), boundaries=given([1, 3, 5])', vary: {boundaries: 'boundaries=given([0, 1, 2])'}}
isin: {call: 'elements=given([1, 2, 3]), test_elements=given([3, 1])'}
'*index_add *index_add_ *index_copy *index_copy_ *index_reduce *index_reduce_':
  call: self=floats(2, 2), input=floats(2, 2), dim=0, index=given([1, 0]), source=floats(2, 2), reduce="amax"
  vary: {index: 'index=given([0, 1])', reduce: reduce="prod"}
'*index_put *index_put_':
  call: self=floats(3), input=floats(3), indices=(given([2, 0]),), values=floats(2)
  vary: {indices: 'indices=(given([0, 1]),)'}
Tensor.put_ Tensor.put: {call: 'index=given([4, 0]), source=floats(2)'}
'*scatter_reduce *scatter_reduce_': {call: 'dim=1, index=given([[2, 0], [1, 1]]), src=floats(2, 2), reduce="sum"'}
'*.scatter *.scatter_ scatter *scatter_add *scatter_add_': {call: 'dim=1, index=given([[1, 0], [0, 1]]), src=floats(2, 2)'}
'*gather': {call: 'dim=1, index=given([[1, 0], [0, 0]])'}
'*slice_scatter': {call: 'self=floats(3), input=floats(3), src=floats(1), start=2', vary: {end: 'start=0, end=1', step: 'start=0, step=3', dim: 'self=floats(1, 3), input=floats(1, 3), src=floats(1, 1), dim=1'}}
'*select_scatter': {call: 'self=floats(2, 2), input=floats(2, 2), src=floats(2), dim=0, index=1'}
'*diagonal_scatter': {call: 'self=floats(2, 3), input=floats(2, 3), src=floats(2)'}
'*as_strided *as_strided_ as_strided_copy *as_strided_scatter':
  call: size=[2, 2], stride=[1, 2], src=floats(2, 2)
  vary: {size: 'size=[2, 1], src=floats(2, 1)', stride: 'stride=[2, 1]'}
split_with_sizes_copy: {call: 'split_sizes=[1, 1]', vary: {split_sizes: 'split_sizes=[2, 0]', dim: 'self=floats(2, 2), input=floats(2, 2), dim=1'}}
'*.split split split_copy *unsafe_split': {call: 'split_size=1, split_size_or_sections=1'}
'*repeat_interleave': {call: 'self=floats(2, 3), input=floats(2, 3), repeats=2'}
einsum: {given: 'a=floats(2, 3), b=floats(3, 2)', code: 'out = torch.einsum("ij,jk->ik", a, b)'}
tensordot: {call: 'a=floats(2, 3), b=floats(3, 2), dims=1'}
meshgrid: {call: 'tensors=[floats(2), floats(3)], indexing="ij"', vary: {indexing: indexing="xy"}}
broadcast_shapes: {call: 'shapes=[(2, 1), (1, 3)]', vary: {shapes: 'shapes=[(4, 1), (1, 3)]'}}
broadcast_tensors: {call: 'tensors=[floats(2, 1), floats(3)]'}
unravel_index: {call: 'indices=given([4, 1]), shape=(2, 3)'}
arange range: {call: 'start=1, end=5'}
linspace logspace: {call: 'start=0, end=1, steps=5'}
randint randint_like: {call: high=10}
randperm: {call: n=5}
'*bernoulli *poisson *multinomial': {call: 'self=fractions(2, 3), input=fractions(2, 3)'}
normal: {call: 'mean=floats(3), std=fractions(3)'}
Tensor.random_: {call: 'to=10'}
'*round *round_': {call: 'self=given([1.26, -0.51, 2.5]), input=given([1.26, -0.51, 2.5])'}
'*stft':
  call: self=floats(8), input=floats(8), n_fft=4, window=fractions(4), return_complex=True
  vary: {n_fft: 'n_fft=2, window=fractions(2), hop_length=1', win_length: 'win_length=2, window=fractions(2)'}
'*istft':
  call: self=complexes(3, 4), input=complexes(3, 4), n_fft=4, window=fractions(4)
  vary: {n_fft: 'n_fft=5, window=fractions(5)', win_length: 'win_length=2, window=fractions(2)'}

# Linear algebra
'*.addmm *.addmm_ addmm': {call: 'self=floats(2, 2), input=floats(2, 2), mat1=floats(2, 3), mat2=floats(3, 2)'}
'*addmv *addmv_': {call: 'self=floats(2), input=floats(2), mat=floats(2, 3), vec=floats(3)'}
'*addr *addr_': {call: 'self=floats(2, 3), input=floats(2, 3), vec1=floats(2), vec2=floats(3)'}
'*addbmm *addbmm_': {call: 'self=floats(2, 2), input=floats(2, 2), batch1=floats(1, 2, 3), batch2=floats(1, 3, 2)'}
'*baddbmm *baddbmm_': {call: 'self=floats(1, 2, 2), input=floats(1, 2, 2), batch1=floats(1, 2, 3), batch2=floats(1, 3, 2)'}
'*.mm mm *matmul': {call: 'self=floats(2, 3), input=floats(2, 3), mat2=floats(3, 2), other=floats(3, 2)'}
'*lu_solve': {call: 'self=floats(2, 1), input=floats(2, 1), B=floats(2, 2), LU=floats(2, 2), LU_data=floats(2, 2), pivots=given([1, 2], "int32"), LU_pivots=given([1, 2], "int32")', vary: {pivots: 'pivots=given([2, 2], "int32")', LU_pivots: 'LU_pivots=given([2, 2], "int32")'}}
lu_unpack: {call: 'LU_data=floats(2, 2), LU_pivots=given([2, 2], "int32")', vary: {LU_pivots: 'LU_pivots=given([1, 2], "int32")'}}
linalg.ldl_solve: {call: 'LD=positive_definite(2), pivots=given([1, 2], "int32"), B=floats(2, 1)', vary: {pivots: 'pivots=given([2, 2], "int32")'}}
linalg.solve_triangular: {call: 'input=floats(2, 2), B=floats(2, 2), upper=True'}
linalg.eigh linalg.eigvalsh: {vary: {UPLO: 'input=floats(2, 2), UPLO="U"'}}
linalg.tensorinv: {call: 'input=floats(2, 1, 2)', vary: {ind: ind=1}}
'*ormqr': {call: 'self=floats(2, 2), input=floats(2, 2), input2=fractions(2), input3=floats(2, 2)'}
'*orgqr linalg.householder_product': {call: 'self=floats(3, 2), input=floats(3, 2), input2=fractions(2), tau=fractions(2)'}
'*cov': {vary: {fweights: 'fweights=given([1, 2, 3])', aweights: aweights=fractions(3)}}

# Complex, sparse and quantized tensors
'*.conj conj *conj_physical* *angle *real *imag *view_as_real* *is_complex':
  call: self=torch.complex(floats(3), fractions(3)), input=torch.complex(floats(3), fractions(3))
sparse_coo_tensor:
  call: indices=given([[0, 1], [2, 0]]), values=floats(2)
  vary: {size: 'size=[3, 3]', indices: 'indices=given([[0, 1], [1, 1]])'}
sparse_cs[rc]_tensor:
  call: crow_indices=given([0, 1, 2]), col_indices=given([1, 0]), ccol_indices=given([0, 1, 2]), row_indices=given([1, 0]), values=floats(2), size=[2, 2]
  vary: {size: 'size=[2, 2]'}
Tensor.to_dense Tensor.coalesce Tensor.is_coalesced Tensor.indices Tensor.values Tensor.sparse_dim Tensor.dense_dim:
  call: self=below(3, 2, 3).to_sparse()
'*crow_indices* *.col_indices col_indices_copy': {call: 'self=below(3, 2, 3).to_sparse_csr(), input=below(3, 2, 3).to_sparse_csr()'}
Tensor.to_sparse*: {call: 'self=below(3, 2, 4)'}
Tensor.to_sparse_bs?: {call: 'self=below(3, 2, 4), blocksize=[2, 2]', vary: {blocksize: 'blocksize=[1, 2]'}}
Tensor.sparse_mask: {call: 'mask=fractions(2, 3).tril().to_sparse()'}
'*hspmm *.smm smm spmm': {call: 'self=floats(2, 3).to_sparse(), input=floats(2, 3).to_sparse(), mat1=floats(2, 3).to_sparse(), mat2=floats(3, 2)'}
quantize_per_tensor: {call: 'input=floats(3), scale=0.5, zero_point=10, dtype=torch.quint8', vary: {dtype: dtype=torch.qint8, zero_point: zero_point=0}}
quantize_per_channel:
  call: input=floats(2, 2), scales=fractions(2), zero_points=given([10, 0]), axis=0, dtype=torch.quint8
  vary: {dtype: dtype=torch.qint8}
'*dequantize *int_repr *q_scale *q_zero_point':
  call: self=torch.quantize_per_tensor(floats(3), 0.5, 10, torch.quint8), input=torch.quantize_per_tensor(floats(3), 0.5, 10, torch.quint8)
Tensor.q_per_channel_*:
  call: self=torch.quantize_per_channel(floats(2, 2), fractions(2), given([10, 0]), 0, torch.quint8)
fake_quantize_per_tensor_affine: {call: 'input=floats(3), scale=0.4, zero_point=2, quant_min=0, quant_max=5'}
fake_quantize_per_channel_affine:
  call: input=floats(2, 2), scale=fractions(2), zero_point=given([2, 0], "int32"), axis=0, quant_min=0, quant_max=5
  vary: {zero_point: 'zero_point=given([0, 2], "int32")'}
sparse_bs[rc]_tensor:
  call: crow_indices=given([0, 1]), col_indices=given([0]), ccol_indices=given([0, 1]), row_indices=given([0]), values=floats(1, 2, 2)
sparse_compressed_tensor:
  call: compressed_indices=given([0, 1, 2]), plain_indices=given([1, 0]), values=floats(2), layout=torch.sparse_csr
'*sspaddmm':
  call: self=floats(2, 2).to_sparse(), input=floats(2, 2).to_sparse(), mat1=floats(2, 3).to_sparse(), mat2=floats(3, 2)
Tensor.sparse_resize_*:
  call: self=floats(2, 2).to_sparse(), size=[3, 3], sparse_dim=2, dense_dim=0
  vary: {size: 'size=[2, 4]'}
quantize_per_tensor_dynamic: {call: 'dtype=torch.quint8, reduce_range=False', vary: {dtype: dtype=torch.qint8}}
quantized_max_pool1d: {call: 'input=torch.quantize_per_tensor(floats(1, 1, 5), 0.5, 10, torch.quint8)'}
quantized_max_pool2d: {call: 'input=torch.quantize_per_tensor(floats(1, 1, 3, 5), 0.5, 10, torch.quint8)'}

# Names whose signature torch does not tell
Tensor.cfloat Tensor.cdouble: {call: 'self=floats(3)'}
FloatTensor: {call: 'data=[1.5, 2.0]'}
LongTensor ByteTensor: {call: 'data=[1, 2]'}
device: {call: type="cpu"}
finfo: {call: type=torch.float32, code: out = CALL.eps}
autograd.is_multithreading_enabled autograd.is_view_replay_enabled: {code: out = CALL}
nn.init.eye nn.init.*normal nn.init.*uniform nn.init.orthogonal: {call: 'args=[floats(2, 3)]'}
nn.init.constant nn.init.sparse: {call: 'args=[floats(4, 2), 0.5]'}
nn.init.dirac: {call: 'args=[floats(2, 2, 3)]'}

# Others that need more than the search tries
empty_permuted: {call: 'size=[2, 3], physical_layout=[1, 0]', vary: {physical_layout: 'physical_layout=[0, 1]'}}
segment_reduce:
  call: data=floats(3), reduce="sum", lengths=given([2, 1])
  vary: {offsets: 'lengths=None, offsets=given([0, 1, 3])', initial: initial=2}
get_autocast_dtype: {call: device_type="cpu", vary: {device_type: device_type="cuda"}}
set_warn_always: {code: "CALL\nout = torch.is_warn_always_enabled()"}
set_deterministic_debug_mode: {call: debug_mode=1, code: "CALL\nout = torch.get_deterministic_debug_mode()"}
Tensor.register_hook:
  given: w=leaf(3)
  call: 'self=w, hook=lambda grad: grad * 2'
  code: |
    CALL
    w.sum().backward()
  vary: {hook: 'hook=lambda grad: -grad'}
nn.utils.vector_to_parameters:
  call: vec=floats(8), parameters=layer.parameters()
  code: |
    layer = nn.Linear(3, 2)
    CALL
nn.utils.weight_norm nn.utils.spectral_norm:
  given: x=floats(2, 3)
  call: module=nn.Linear(3, 2)
  code: |
    normed = CALL
    out = normed(x)
  vary: {module: 'module=nn.Linear(3, 4)'}
nn.utils.clip_grads_with_norm_:
  call: parameters=[w], max_norm=1.0, total_norm=given(4.0)
  given: w=leaf(3)
  code: |
    (w * w).sum().backward()
    CALL
  vary: {total_norm: total_norm=given(2.0)}
nn.utils.rnn.unpack_sequence: {call: 'packed_sequences=nn.utils.rnn.pack_sequence([floats(3), floats(2)])'}

# Plain calls that the search finds, but that are not the usual ones
where: {call: 'condition=mask(2, 3), input=floats(2, 3), other=floats(2, 3)'}
pow Tensor.pow Tensor.pow_: {call: 'self=floats(2, 3), input=floats(2, 3), exponent=2'}
view_copy: {call: 'size=[3, 2]'}
clamp_min: {call: min=0}
tensor_split Tensor.tensor_split: {call: 'sections=2'}
atleast_?d: {call: 'tensors=[floats(3)]'}
cartesian_prod: {call: 'tensors=[floats(2), floats(3)]'}
sym_float sym_int: {call: a=2.5, vary: {a: a=3}}
sym_max sym_min: {call: 'a=2, b=3', vary: {a: a=5, b: b=1}}
sym_not: {call: a=True, vary: {a: a=False}}
sym_ite: {call: 'b=True, t=1, f=2', vary: {b: b=False, t: t=3, f: 'b=False, f=3'}}
nn.Identity: {given: 'x=floats(2, 3)', code: "layer = nn.Identity()\nout = layer(x)"}
nn.utils.get_total_norm: {call: 'tensors=[floats(2), floats(3)]'}
full: {call: fill_value=2.5}
arange: {vary: {requires_grad: 'start=1.0, requires_grad=True'}}
randint randperm tril_indices triu_indices: {vary: {requires_grad: 'dtype=torch.float32, requires_grad=True'}}
histogram Tensor.histogram: {vary: {range: 'bins=2, range=[0.0, 1.0]'}}
'*triplet_margin_with_distance_loss nn.TripletMarginWithDistanceLoss':
  vary: {distance_function: 'distance_function=lambda a, b: (a - b).abs().sum(1)'}
Tensor.new Tensor.dim_order:
  skip: Its signature is not known, or its result cannot be compared.
nn.*Pad2d:
  vary: {padding: 'padding=[1, 0, 0, 1]'}
nn.*Pad3d:
  vary: {padding: 'padding=[1, 0, 0, 1, 0, 0]'}

# Parameters that matter only for a special input
clone Tensor.clone Tensor.contiguous Tensor.cpu Tensor.chalf *_like:
  vary: {memory_format: 'self=floats(1, 2, 2, 2), input=floats(1, 2, 2, 2), memory_format=torch.channels_last'}
Tensor.bfloat16 Tensor.bool Tensor.byte Tensor.char Tensor.double Tensor.float Tensor.half Tensor.int Tensor.long Tensor.short:
  vary: {memory_format: 'self=doubles(1, 2, 2, 2), memory_format=torch.channels_last'}
Tensor.double: {vary: {memory_format: 'self=floats(1, 2, 2, 2), memory_format=torch.channels_last'}}
empty Tensor.resize_: {vary: {memory_format: 'size=[1, 2, 2, 2], memory_format=torch.channels_last'}}
Tensor.resize_as_:
  vary: {memory_format: 'self=floats(8), the_template=floats(1, 2, 2, 2), memory_format=torch.channels_last'}
Tensor.resize_: {call: self=floats(8)}
Tensor.fill_diagonal_: {vary: {wrap: 'self=floats(5, 2), wrap=True'}}
is_nonzero: {vary: {input: 'input=given([0.0])'}}
is_conj: {vary: {input: input=complexes(2).conj()}}
Tensor.unfold unfold_copy: {call: 'self=floats(5), input=floats(5), dimension=0, size=2, step=1'}
histogramdd: {call: 'input=floats(3, 2), bins=[2, 2]', vary: {range: 'range=[0.0, 1.0, 0.0, 1.0]'}}
nn.utils.rnn.invert_permutation: {call: 'permutation=given([2, 0, 1])', vary: {permutation: 'permutation=given([1, 2, 0])'}}
'*nonzero_static': {call: 'self=given([0, 3, 1]), input=given([0, 3, 1]), size=3'}
cross Tensor.cross: {call: dim=1, vary: {dim: 'self=floats(3, 3), input=floats(3, 3), other=floats(3, 3), dim=1'}}
nn.functional.avg_pool[23]d: {call: 'input=floats(1, 2, 2, 3), kernel_size=2'}
linalg.lstsq:
  call: input=floats(3, 2), b=floats(3, 1)
  # Once `rcond` lowers the rank, the default driver gives one of several results from run to run.
  vary: {rcond: 'rcond=0.9, driver="gelsd"'}

# Results that depend on the machine, or that no run can compare
cuda.* backends.* __config__.* profiler.* jit.* export.* library.* compile seed initial_seed get_rng_state:
  skip: It needs a GPU or a file, or depends on the machine.
'*num_interop_threads get_num_threads init_num_threads compiled_with_cxx11_abi Tensor.*data_ptr':
  skip: It depends on the machine.
empty empty_like empty_strided empty_permuted Tensor.new_empty Tensor.new_empty_strided:
  unspecified: true
lobpcg:
  skip: With some arguments it never returns.
