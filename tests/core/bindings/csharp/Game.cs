// The types that several suites share.
public enum Element { Fire = 10, Ice = 20 }

[PFC_Domain("Actor", typeof(Unit), "self")]
[PFC_Domain("Skill", typeof(Unit), "target", typeof(int), "level", Extends = "Actor")]
public class Unit
{
    [PFC_Field("name")] public string Name = "";
    [PFC_Field("hp", Writable = true, Help = "What is left.")] public int Hp { get; set; } = 100;
    public bool IsGone;
}

public sealed class Boss : Unit
{
    [PFC_Field(Writable = true)] public float rage;
}
