// One class for each shape of a typed method, so that its arguments and result are never boxed.
using System;

namespace Cantrip.Shapes
{
    public sealed class ActionCall : Shape<Action>
    {
        internal override void Invoke(ref Call call) => Target();
    }

    public sealed class FuncCall<R> : Shape<Func<R>>
    {
        internal override void Invoke(ref Call call) => call.Return(Target());
    }

    public sealed class ActionCall<A> : Shape<Action<A>>
    {
        internal override void Invoke(ref Call call) => Target(call.Get<A>(0));
    }

    public sealed class FuncCall<A, R> : Shape<Func<A, R>>
    {
        internal override void Invoke(ref Call call) => call.Return(Target(call.Get<A>(0)));
    }

    public sealed class ActionCall<A, B> : Shape<Action<A, B>>
    {
        internal override void Invoke(ref Call call) =>
            Target(call.Get<A>(0), call.Get<B>(1));
    }

    public sealed class FuncCall<A, B, R> : Shape<Func<A, B, R>>
    {
        internal override void Invoke(ref Call call) =>
            call.Return(Target(call.Get<A>(0), call.Get<B>(1)));
    }

    public sealed class ActionCall<A, B, C> : Shape<Action<A, B, C>>
    {
        internal override void Invoke(ref Call call) =>
            Target(call.Get<A>(0), call.Get<B>(1), call.Get<C>(2));
    }

    public sealed class FuncCall<A, B, C, R> : Shape<Func<A, B, C, R>>
    {
        internal override void Invoke(ref Call call) =>
            call.Return(Target(call.Get<A>(0), call.Get<B>(1), call.Get<C>(2)));
    }

    public sealed class ActionCall<A, B, C, D> : Shape<Action<A, B, C, D>>
    {
        internal override void Invoke(ref Call call) =>
            Target(call.Get<A>(0), call.Get<B>(1), call.Get<C>(2), call.Get<D>(3));
    }

    public sealed class FuncCall<A, B, C, D, R> : Shape<Func<A, B, C, D, R>>
    {
        internal override void Invoke(ref Call call) =>
            call.Return(Target(call.Get<A>(0), call.Get<B>(1), call.Get<C>(2), call.Get<D>(3)));
    }

    public sealed class ActionCall<A, B, C, D, E> : Shape<Action<A, B, C, D, E>>
    {
        internal override void Invoke(ref Call call) =>
            Target(call.Get<A>(0), call.Get<B>(1), call.Get<C>(2), call.Get<D>(3),
            call.Get<E>(4));
    }

    public sealed class FuncCall<A, B, C, D, E, R> : Shape<Func<A, B, C, D, E, R>>
    {
        internal override void Invoke(ref Call call) =>
            call.Return(Target(call.Get<A>(0), call.Get<B>(1), call.Get<C>(2), call.Get<D>(3),
            call.Get<E>(4)));
    }

    public sealed class ActionCall<A, B, C, D, E, F> : Shape<Action<A, B, C, D, E, F>>
    {
        internal override void Invoke(ref Call call) =>
            Target(call.Get<A>(0), call.Get<B>(1), call.Get<C>(2), call.Get<D>(3),
            call.Get<E>(4), call.Get<F>(5));
    }

    public sealed class FuncCall<A, B, C, D, E, F, R> : Shape<Func<A, B, C, D, E, F, R>>
    {
        internal override void Invoke(ref Call call) =>
            call.Return(Target(call.Get<A>(0), call.Get<B>(1), call.Get<C>(2), call.Get<D>(3),
            call.Get<E>(4), call.Get<F>(5)));
    }

    public sealed class ActionCall<A, B, C, D, E, F, G> : Shape<Action<A, B, C, D, E, F, G>>
    {
        internal override void Invoke(ref Call call) =>
            Target(call.Get<A>(0), call.Get<B>(1), call.Get<C>(2), call.Get<D>(3),
            call.Get<E>(4), call.Get<F>(5), call.Get<G>(6));
    }

    public sealed class FuncCall<A, B, C, D, E, F, G, R> : Shape<Func<A, B, C, D, E, F, G, R>>
    {
        internal override void Invoke(ref Call call) =>
            call.Return(Target(call.Get<A>(0), call.Get<B>(1), call.Get<C>(2), call.Get<D>(3),
            call.Get<E>(4), call.Get<F>(5), call.Get<G>(6)));
    }

    public sealed class ActionCall<A, B, C, D, E, F, G, H> : Shape<Action<A, B, C, D, E, F, G, H>>
    {
        internal override void Invoke(ref Call call) =>
            Target(call.Get<A>(0), call.Get<B>(1), call.Get<C>(2), call.Get<D>(3),
            call.Get<E>(4), call.Get<F>(5), call.Get<G>(6), call.Get<H>(7));
    }

    public sealed class FuncCall<A, B, C, D, E, F, G, H, R> : Shape<Func<A, B, C, D, E, F, G, H, R>>
    {
        internal override void Invoke(ref Call call) =>
            call.Return(Target(call.Get<A>(0), call.Get<B>(1), call.Get<C>(2), call.Get<D>(3),
            call.Get<E>(4), call.Get<F>(5), call.Get<G>(6), call.Get<H>(7)));
    }
}
